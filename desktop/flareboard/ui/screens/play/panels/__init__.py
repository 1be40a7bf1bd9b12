"""The docked panels, written once over the shared records."""
