"""What the pointer does on the map. Every tool has the small interface of `tool.Tool`."""
