//! The browser's clock and its local storage.

use std::{
    io,
    sync::Arc,
    time::{Duration, SystemTime},
};

use wasm_bindgen::JsCast;
use web_sys::DomException;

use crate::{
    clock::{Clock, Uptime},
    store::LocalStorage,
};

/// The standard library's clocks panic in a browser.
pub struct BrowserClock;

impl Clock for BrowserClock {
    fn uptime(&self) -> Uptime {
        let performance = web_sys::window().and_then(|window| window.performance());
        Uptime(duration_of(performance.map_or(0.0, |performance| performance.now())))
    }

    fn calendar_time(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + duration_of(js_sys::Date::now())
    }
}

fn duration_of(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// Returns `None` if the browser refuses this page any storage.
pub fn local_storage() -> Option<Arc<dyn LocalStorage>> {
    Some(Arc::new(web_sys::window()?.local_storage().ok()??))
}

impl LocalStorage for web_sys::Storage {
    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|index| self.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> io::Result<()> {
        self.set_item(key, value).map_err(|thrown| {
            let name = thrown.dyn_ref().map(DomException::name);
            if name.as_deref() == Some("QuotaExceededError") {
                io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")
            } else {
                io::Error::new(io::ErrorKind::PermissionDenied, "the browser refuses storage")
            }
        })
    }

    fn remove(&self, key: &str) {
        _ = self.remove_item(key);
    }
}
