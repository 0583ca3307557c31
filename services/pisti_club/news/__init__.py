"""What the other services are told of players: names, deletions, ended devices, blocks and sanctions."""
