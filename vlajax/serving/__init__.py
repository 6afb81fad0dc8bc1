"""A server of openpi's and vla-eval's websocket protocols, for any policy."""
