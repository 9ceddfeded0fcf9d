"""Reading tables as people print and save them.

    text -> source -> sniffer -> layout -> reader -> table -> kind -> value

source, notations  Number the lines, and rewrite syntax such as NumPy's as plain cells.
sniffer            Proposes a layout from a sample, or the flags of several. It uses dialect, extent and headers.
reader             Splits the lines under one layout. Each line in the range is a row or an error.
skipped_lines      Checks that no skipped line could be a row. It and the sniffer ask row_classifier.
selection          Runs these steps, and stops unless exactly one reading is valid. advice completes the error.

The kinds are edges, points, key_weights, symmetric and transitions. titles, roles and identifiers say what each
column is. All functions here are pure.
"""
