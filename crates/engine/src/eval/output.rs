//! The net's output layer. Its activation is a squared clipped ReLU.

use super::layout::ON;

/// The sum of each unit's activation times its weight. `units` has a multiple of 8 items.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub(super) fn weighted_sum(units: &[i16], weights: &[i16]) -> i32 {
    let mut sum = 0i32;
    for (&unit, &weight) in units.iter().zip(weights) {
        let active = unit.clamp(0, ON as i16);
        sum = sum.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active));
    }
    sum
}

/// The same sum. The compiler does not find WebAssembly's dot product by itself, and works on
/// half as many units at a time.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub(super) fn weighted_sum(units: &[i16], weights: &[i16]) -> i32 {
    use std::arch::wasm32::*;

    let load = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut sums = i32x4_splat(0);
    for (units, weights) in units.as_chunks().0.iter().zip(weights.as_chunks().0) {
        let active = i16x8_min(i16x8_max(load(units), i16x8_splat(0)), i16x8_splat(ON as i16));
        sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_mul(active, load(weights)), active));
    }
    let sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(sums).wrapping_add(i32x4_extract_lane::<1>(sums))
}
