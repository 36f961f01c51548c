"""The menus, questions and tables that open over a scene."""
