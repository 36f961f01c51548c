"""Holds the menus, questions and tables that open over a scene."""
