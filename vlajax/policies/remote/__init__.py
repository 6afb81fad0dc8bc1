"""openpi's websocket protocol, and any server that speaks it as a policy."""
