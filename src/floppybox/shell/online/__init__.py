"""Playing with friends: the pages that lead to a table, and the table. It is loaded on demand."""
