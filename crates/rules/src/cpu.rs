//! Chooses at run time between code for any processor and code for a recent one, so that a stock
//! build has the fast path.

/// Proof that the processor has a set of instructions.
pub trait Cpu: Copy {
    /// Runs `work` compiled with those instructions. Only code that is inlined into `work` gets
    /// them, so a recursive function must call this at each level.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// What every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Baseline;

impl Cpu for Baseline {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// POPCNT, LZCNT, BMI1, BMI2 and AVX2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    /// `None` on a processor that lacks any of them.
    #[inline]
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("avx2");
        present.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes a `Avx2`, and it has found each of these features.
        unsafe { enabled(work) }
    }
}

/// Evaluates an expression with a name bound to the best [`Cpu`] at hand.
#[doc(hidden)]
#[macro_export]
macro_rules! __with_cpu {
    ($cpu:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match $crate::unstable::Avx2::detect() {
            Some($cpu) => $body,
            None => {
                let $cpu = $crate::unstable::Baseline;
                $body
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = {
            let $cpu = $crate::unstable::Baseline;
            $body
        };
        result
    }};
}
