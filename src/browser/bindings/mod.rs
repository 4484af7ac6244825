//! What the page's script sees of the game, and the game of the script.

mod services;

use std::{sync::Arc, time::Duration};

use ratatui::layout::{Position, Size};
use wasm_bindgen::prelude::*;

use self::services::{BrowserClock, local_storage};
use super::{Host, Page};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
  write(bytes: Uint8Array): void;
  wakeAfter(milliseconds: number | undefined): void;
  dropTypeahead(): void;
  setTyping(isTyping: boolean): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  chooseFile(): void;
  showLink(options: string): void;
  forgetLink(): void;
  stop(why: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Script;

    // The bytes are passed as copies, since the script uses them after the game has moved on.
    #[wasm_bindgen(method)]
    fn write(this: &Script, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn download(this: &Script, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = wakeAfter)]
    fn wake_after(this: &Script, milliseconds: Option<f64>);
    #[wasm_bindgen(method, js_name = dropTypeahead)]
    fn drop_typeahead(this: &Script);
    #[wasm_bindgen(method, js_name = setTyping)]
    fn set_typing(this: &Script, is_typing: bool);
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Script);
    #[wasm_bindgen(method, js_name = showLink)]
    fn show_link(this: &Script, options: &str);
    #[wasm_bindgen(method, js_name = forgetLink)]
    fn forget_link(this: &Script);
    #[wasm_bindgen(method)]
    fn stop(this: &Script, why: &str);
}

impl Host for Script {
    fn write(&self, bytes: &[u8]) {
        Self::write(self, bytes.to_vec());
    }

    fn wake_after(&self, pause: Option<Duration>) {
        Self::wake_after(self, pause.map(|pause| (pause.as_secs_f64() * 1000.0).ceil()));
    }

    fn drop_typeahead(&self) {
        Self::drop_typeahead(self);
    }

    fn set_typing(&self, is_typing: bool) {
        Self::set_typing(self, is_typing);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        Self::download(self, name, bytes.to_vec());
    }

    fn choose_file(&self) {
        Self::choose_file(self);
    }

    fn show_link(&self, options: &str) {
        Self::show_link(self, options);
    }

    fn forget_link(&self) {
        Self::forget_link(self);
    }

    fn stop(&self, why: &str) {
        Self::stop(self, why);
    }
}

/// Each method is that of [`Page`], in types that JavaScript has.
#[wasm_bindgen]
pub struct Game(Page<Script>);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Script, columns: u16, rows: u16, is_touched: bool) -> Result<Self, JsError> {
        // The script shows what is thrown, and a panic would otherwise have no message.
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Ok(Self(Page::new(host, Arc::new(BrowserClock), Size::new(columns, rows), is_touched)?))
    }

    pub fn open(&mut self, link: &str) {
        self.0.open(local_storage(), link);
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, link: &str) {
        self.0.follow_link(link);
    }

    pub fn keys(&mut self, text: &str) {
        self.0.keys(text.as_bytes());
    }

    #[wasm_bindgen(js_name = usesKey)]
    pub fn uses_key(&self, name: &str) -> bool {
        self.0.uses_key(name)
    }

    pub fn click(&mut self, column: u16, row: u16, is_a_touch: bool) {
        self.0.click(Position::new(column, row), is_a_touch);
    }

    pub fn scroll(&mut self, right: f64, down: f64) {
        self.0.scroll(right, down);
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> Result<(), JsError> {
        Ok(self.0.resize(Size::new(columns, rows))?)
    }

    pub fn wake(&mut self) {
        self.0.wake();
    }

    #[wasm_bindgen(js_name = checkForTakeover)]
    pub fn check_for_takeover(&mut self) {
        self.0.check_for_takeover();
    }

    #[wasm_bindgen(js_name = hasUnsavedMoves)]
    pub fn has_unsaved_moves(&mut self) -> bool {
        self.0.has_unsaved_moves()
    }

    #[wasm_bindgen(js_name = admitsImport)]
    pub fn admits_import(&mut self, file_name: &str, length: f64) -> bool {
        self.0.admits_import(file_name, length as u64)
    }

    #[wasm_bindgen(js_name = importProfile)]
    pub fn import(&mut self, file_name: &str, bytes: &[u8]) {
        self.0.import(file_name, bytes);
    }
}
