"""Claims about strategy, put to the test in many deals."""
