"""The number of workers that a machine holds."""

from vlajax.suites.pool import workers_for as workers_for
