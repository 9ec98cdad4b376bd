"""Prints the figures in test/neural/optimizers.test.ts."""

import torch

x = torch.tensor([1.0, -2.0, 0.5], requires_grad=True)
optimizer = torch.optim.AdamW([x], lr=0.1, weight_decay=0.2)
for _ in range(5):
    x.grad = x.detach() ** 3
    optimizer.step()
print(x.tolist())
