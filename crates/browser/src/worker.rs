//! What is asked of JavaScript. `Outside`, in `web/src/host/core.ts`, is the other half.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = outside)]
extern "C" {
    pub fn size() -> f64;
    /// Within one page. Gives the number of bytes that there were.
    pub fn read(offset: f64, into: &mut [u8]) -> usize;
    /// A whole page. False if there is no room.
    pub fn write(offset: f64, page: &[u8]) -> bool;
    pub fn truncate(size: f64);

    pub fn say(socket: u32, message: &str);
    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up(socket: u32);
    /// The headers are each name followed by its value.
    pub fn respond(status: u16, headers: Vec<String>, body: &[u8]);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn date() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    pub fn random(into: &mut [u8]);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn complain(message: &str);
}
