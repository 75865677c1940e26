//! Memory for large tables that are read at random.
#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

const HUGE_PAGE: usize = 2 << 20;

/// Types for which all bits zero is a value.
///
/// # Safety
/// That must be true of the type.
pub unsafe trait Zeroable {}
// SAFETY: it is the number 0.
unsafe impl Zeroable for u8 {}
// SAFETY: it is the number 0.
unsafe impl Zeroable for i16 {}
// SAFETY: it is the number 0.
unsafe impl Zeroable for AtomicU64 {}

/// A slice of zeros that the system allocates only as they are first touched, in huge pages if it
/// can. With small pages, most reads would also miss the TLB.
pub struct Pages<T> {
    allocation: Box<[T]>,
    start: usize,
    length: usize,
}

impl<T: Zeroable> Pages<T> {
    pub fn zeroed(length: usize) -> Self {
        let page = HUGE_PAGE / size_of::<T>();
        let whole = length.next_multiple_of(page);
        // SAFETY: `T` is `Zeroable`.
        let mut allocation: Box<[T]> = unsafe { Box::new_zeroed_slice(whole + page).assume_init() };
        let start = allocation.as_ptr().addr().wrapping_neg() % HUGE_PAGE / size_of::<T>();
        ask_for_huge_pages(&mut allocation[start..][..whole]);
        Self { allocation, start, length }
    }
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    // SAFETY: the range is that of `memory`, and this advice leaves its contents alone. If it is
    // refused, reads are only slower.
    unsafe { libc::madvise(memory.as_mut_ptr().cast(), size_of_val(memory), libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [T]) {}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.allocation[self.start..][..self.length]
    }
}

impl<T> DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.allocation[self.start..][..self.length]
    }
}
