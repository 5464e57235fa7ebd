"""What a learner's progress adds up to: the course map, their rating, and their habits."""
