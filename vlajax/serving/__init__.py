"""A server of openpi's websocket protocol, for any policy."""
