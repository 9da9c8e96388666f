//! Sets of up to 32 small things in one word, for cells and for lines.

/// Gives `struct $Set(u32)` of `struct $Item(u8)` its set operations.
///
/// They are forced inline because the page is compiled for size, which would otherwise make a
/// function call of each one in the solver's innermost loops.
macro_rules! bit_set {
    ($Set:ident of $Item:ident) => {
        impl $Set {
            /// The set with nothing in it.
            pub const NONE: Self = Self(0);

            /// Whether the set has no members.
            #[inline(always)]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The number of members.
            #[inline(always)]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The member that iteration gives first.
            #[inline(always)]
            pub const fn first(self) -> Option<$Item> {
                if self.is_empty() { None } else { Some($Item(self.0.trailing_zeros() as u8)) }
            }

            #[inline(always)]
            pub(crate) const fn bits(self) -> u32 {
                self.0
            }
        }

        impl From<$Item> for $Set {
            #[inline(always)]
            fn from(item: $Item) -> Self {
                Self(1 << item.0)
            }
        }

        impl Iterator for $Set {
            type Item = $Item;

            #[inline(always)]
            fn next(&mut self) -> Option<$Item> {
                let item = self.first()?;
                self.0 &= self.0 - 1;
                Some(item)
            }
        }

        impl core::ops::BitOr for $Set {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl core::ops::BitAnd for $Set {
            type Output = Self;

            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl core::ops::Sub for $Set {
            type Output = Self;

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

pub(super) use bit_set;
