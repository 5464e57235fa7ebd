"""Training the three networks. It needs PyTorch."""
