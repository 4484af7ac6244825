//! What the game asks of the page's own script.

use std::time::Duration;

pub trait Host {
    /// Sends bytes to the page's terminal.
    fn write(&self, bytes: &[u8]);

    /// Asks for [`super::Page::wake`] to be called after a pause, in place of any earlier request.
    fn wake_after(&self, pause: Option<Duration>);

    /// Drops the keys and clicks that have been sent, but not yet passed on.
    fn drop_typeahead(&self);

    /// Says whether a touch screen should show its keyboard.
    fn set_typing(&self, is_typing: bool);

    fn download(&self, name: &str, bytes: &[u8]);

    /// Lets the player choose a file, which then comes to [`super::Page::import`].
    fn choose_file(&self);

    /// Shows the page's own address with these options after its `#`.
    fn show_link(&self, options: &str);

    /// Takes the options out of the address, so that a reload does not act on them again.
    fn forget_link(&self);

    /// Says why play has stopped, and offers to call [`super::Page::open`] again.
    fn stop(&self, why: &str);
}
