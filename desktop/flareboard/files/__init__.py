"""Reading and writing missions, components, positions and saves."""
