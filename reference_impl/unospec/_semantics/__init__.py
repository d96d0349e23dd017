"""What rules mean: the plain evaluator, positions, chance and faults."""
