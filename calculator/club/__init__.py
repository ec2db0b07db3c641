"""Clubs: a roster, tonight's tables, and standings. docs/club.md describes them."""
