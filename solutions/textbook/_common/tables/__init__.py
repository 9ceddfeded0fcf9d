"""Reading tables as people print and save them. Each stage has one module.

1. records: split the text into records of cells.
2. extent: separate the rows of data from titles, headers and footers.
3. matrix, columns: find the header and the labels.
4. values: convert cells to numbers.

symmetric, transitions, points, edges and key_weights apply the stages to each kind of table. If two readings give
different answers, they raise InputError. They report in notes what they read and what they skipped.
"""
