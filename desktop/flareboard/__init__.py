"""Flareboard: a board and miniature tracker for solo co-operative board games."""
