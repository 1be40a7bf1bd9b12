"""Escape the Dark Sector, with Twisted Tech and Quantum Rift."""
