//! Tables that give values their names, for saves, links and the page.

/// Pairs of a name and a value. Make one with [`table!`](crate::table).
///
/// The names are searched as one string, because a slice of them costs eight bytes more for each.
/// The methods are forced inline so that no table is stored whole, and no search is compiled twice.
#[derive(Clone, Copy)]
pub struct Table<T: 'static> {
    /// The names, each followed by a space.
    pub joined: &'static str,
    /// The same one by one, for an error that lists them.
    pub names: &'static [&'static str],
    /// The values, in the same order.
    pub values: &'static [T],
}

/// Makes a [`Table`]: `table! { "off" => false, "on" => true }`.
#[doc(hidden)]
#[macro_export]
macro_rules! table {
    ($($name:literal => $value:expr),* $(,)?) => {
        $crate::app::screen::Table {
            joined: concat!($($name, " "),*),
            names: &[$($name),*],
            values: &[$($value),*],
        }
    };
}

impl<T: Copy> Table<T> {
    /// The value that has this name.
    #[inline(always)]
    pub fn value(self, name: impl AsRef<[u8]>) -> Option<T> {
        self.values.get(index_of(self.joined, name.as_ref())).copied()
    }

    /// The name of `value`, or nothing if it has none.
    #[inline(always)]
    pub fn name(self, value: T) -> &'static str
    where
        T: PartialEq,
    {
        self.name_at(self.values.iter().take_while(|&&listed| listed != value).count())
    }

    /// The name in this place of the table, or nothing beyond its end.
    #[inline(always)]
    pub fn name_at(self, index: usize) -> &'static str {
        name_at(self.joined, index)
    }
}

#[inline(never)]
pub(crate) fn name_at(joined: &'static str, mut index: usize) -> &'static str {
    let mut start = 0;
    for (end, byte) in joined.bytes().enumerate() {
        if byte == b' ' {
            if index == 0 {
                return joined.get(start..end).unwrap_or_default();
            }
            (index, start) = (index - 1, end + 1);
        }
    }
    ""
}

/// The number of names, if `name` is none of them.
#[inline(never)]
fn index_of(joined: &'static str, name: &[u8]) -> usize {
    let mut index = 0;
    while let listed @ [_, ..] = name_at(joined, index).as_bytes()
        && listed != name
    {
        index += 1;
    }
    index
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_table_is_read_both_ways_and_only_whole_names_match() {
        let table = table! { "on" => 7, "one" => 3 };
        assert_eq!(
            ["on", "one", "o", "", "on "].map(|name| table.value(name)),
            [Some(7), Some(3), None, None, None]
        );
        assert_eq!([7, 3, 0].map(|value| table.name(value)), ["on", "one", ""]);
    }
}
