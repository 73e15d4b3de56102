"""The building blocks of both networks."""

from torch import Tensor, nn


def conv(inputs: int, outputs: int, stride: int = 1, dilation: int = 1, padded: bool = True) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, dilation * padded, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class Residual(nn.Sequential):
    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


def stem(outputs: int) -> nn.Module:
    """From the four planes to features at every eighth pixel."""
    first = [nn.Conv2d(4, 32, 7, stride=4, padding=3, bias=False), nn.BatchNorm2d(32), nn.ReLU(inplace=True)]
    return nn.Sequential(*first, Residual(conv(32, 32)), conv(32, outputs, 2))
