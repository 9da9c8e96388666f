//! The ladder of difficulty.

use crate::Size;

/// A step of the ladder: win in 1, 2 and 3 on 3×3, then win in 2 to 6 on 5×5. The default is the
/// easiest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    /// How many rungs the ladder has.
    pub const COUNT: u8 = 8;
    const FIRST_ON_FIVE: u8 = 3;

    /// The rung with this [`index`](Self::index), if the ladder has one.
    pub const fn new(index: u8) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index)) } else { None }
    }

    /// The rung with this [`number`](Self::number), if the ladder has one.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::new(number.checked_sub(1)?.try_into().ok()?)
    }

    /// Its place on the ladder, from zero for the easiest.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Its number as the page shows it, from one.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The board that its puzzles are on.
    pub const fn size(self) -> Size {
        if self.0 < Self::FIRST_ON_FIVE { Size::Three } else { Size::Five }
    }

    /// The N of "win in N": the winner's own moves. In a defence, O needs as many to beat the wrong
    /// move that holds out longest.
    pub const fn moves(self) -> u8 {
        if self.0 < Self::FIRST_ON_FIVE { self.0 + 1 } else { self.0 - Self::FIRST_ON_FIVE + 2 }
    }

    /// The rung below, unless this is the lowest.
    pub const fn easier(self) -> Option<Self> {
        Self::new(self.0.wrapping_sub(1))
    }

    /// The rung above, unless this is the highest.
    pub const fn harder(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }
}
