"""The checks of `vlajax verify`, which try a policy on the user's own weights and device."""
