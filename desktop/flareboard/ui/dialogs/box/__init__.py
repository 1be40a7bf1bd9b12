"""My box, and Card not listed: where the owner of the real box replaces our stand-ins."""
