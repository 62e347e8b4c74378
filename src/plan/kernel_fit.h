#pragma once

#include "plan/taps.h"

namespace sfumato {

/// The kernel on a grid `factor` times coarser that, between a spline reduction and expansion, comes closest to
/// `kernel` in the least-squares sense. It sums to 1.
HalfKernel fitCoarseKernel(const HalfKernel& kernel, double factor);

/// The largest error that any input in 0..1 can get from `down`, `coarse` and `up` in place of `kernel`: half the L1
/// distance between the two kernels, at the worst output position of up to 16.
double worstError(const HalfKernel& kernel, const Taps& down, const HalfKernel& coarse, const Taps& up);

} // namespace sfumato
