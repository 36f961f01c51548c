"""Shows Chase as a picture, in a terminal and in words.

The Tower shares `camera`, `commands`, `effects`, `pieces`, `panel`, `cells_panel`, `directions`,
`result_card` and `way_out_page`, which know nothing of either game's state.
"""
