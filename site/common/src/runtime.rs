//! How a core starts and takes events, and the two things that std would otherwise supply.

pub use js_sys::Function;
#[cfg(target_arch = "wasm32")]
pub use lol_alloc::{FreeListAllocator, LockedAllocator};
use spin::mutex::SpinMutex;
pub use web_sys::{Event, Window};

use crate::Browser;

/// All of a page's state.
pub trait Core {
    /// Listens for the events that the page needs, and draws it for the first time.
    fn start(browser: Browser) -> Self;

    /// Does the rest of the start, once it has its lasting place. Code that only ever sees it there
    /// is smaller, since the compiler knows every address.
    fn open(&mut self) {}

    /// Handles a browser event, or the timeout if there is none.
    fn handle(&mut self, event: Option<Event>);
}

/// Holds the core between events.
///
/// An event that the page itself sets off, by moving the focus, finds the lock held and is dropped.
/// A crash leaves the lock held, so that no later event finds the page half updated.
pub struct Slot<C>(SpinMutex<Option<C>>);

impl<C: Core> Slot<C> {
    pub const fn empty() -> Self {
        Self(SpinMutex::new(None))
    }

    pub fn start(&self, window: Window, listener: Function) {
        #[cfg(feature = "dev")]
        console_error_panic_hook::set_once();

        if let Some(mut slot) = self.0.try_lock() {
            // It lives as long as the page does, so no code to free it ships.
            core::mem::forget(slot.replace(C::start(Browser::new(window, listener))));
            if let Some(core) = &mut *slot {
                core.open();
            }
        }
    }

    pub fn handle(&self, event: Option<Event>) {
        if let Some(mut slot) = self.0.try_lock()
            && let Some(core) = &mut *slot
        {
            core.handle(event);
        }
    }
}

/// Makes the crate a core: exports the two functions that `boot.js` calls, for a type that
/// implements [`Core`]. The crate must have a feature `dev = ["common/dev"]`.
#[macro_export]
macro_rules! export_core {
    ($Core:ty) => {
        static CORE: $crate::runtime::Slot<$Core> = $crate::runtime::Slot::empty();

        /// Starts the page. `listener` must pass its argument on to [`handle`].
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn start(window: $crate::runtime::Window, listener: $crate::runtime::Function) {
            CORE.start(window, listener);
        }

        /// Handles a browser event, or the timeout if there is none.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn handle(event: Option<$crate::runtime::Event>) {
            CORE.handle(event);
        }

        #[cfg(all(target_arch = "wasm32", not(any(test, feature = "dev"))))]
        mod without_std {
            use $crate::runtime::{FreeListAllocator, LockedAllocator};

            #[global_allocator]
            static ALLOCATOR: LockedAllocator<FreeListAllocator> =
                LockedAllocator::new(FreeListAllocator::new());

            /// Traps, which the loader reports in words. Ignoring the message keeps all of them
            /// out of the build.
            #[panic_handler]
            fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
                core::arch::wasm32::unreachable()
            }
        }
    };
}
