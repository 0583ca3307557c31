"""The table service: the only writer of a table's chairs, cards and clocks."""
