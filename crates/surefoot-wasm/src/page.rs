use js_sys::Function;
use serde::Serialize;
use surefoot_present::page::{Host, Reply};
use wasm_bindgen::JsValue;

/// The way back to the page: a function that is called with each reply as JSON.
pub struct Page(pub Function);

impl Page {
    pub fn post(&self, reply: &impl Serialize) {
        let json = serde_json::to_string(reply).expect("a reply has only strings as keys");
        self.0.call1(&JsValue::NULL, &json.into()).expect("a string can be posted");
    }
}

impl Host for Page {
    fn send(&self, reply: Reply) {
        self.post(&reply);
    }
}
