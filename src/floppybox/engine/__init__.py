"""What every game shares: chance, history, records and bots. It knows nothing of screens."""
