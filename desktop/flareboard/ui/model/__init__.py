"""What the screens and the games share: the match controller, a view's records, and the protocols."""
