//! The tree of a Tiled map in JSON, written as TMX.

use quick_xml::escape::escape;
use scene::Value;

use crate::json::to_text;

/// `width` is the number of cells on a line.
pub fn to_xml(map: &Value, width: usize) -> String {
    let mut xml = Xml { text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".into(), width };
    xml.element("map", map, 0);
    xml.text
}

pub fn scalar(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        other => to_text(other).trim_ascii_end().into(),
    }
}

struct Xml {
    text: String,
    width: usize,
}

impl Xml {
    /// Lists become children, and all else attributes.
    fn element(&mut self, name: &str, value: &Value, depth: usize) {
        let Value::Object(fields) = value else { return };
        let kind = fields.first().map(|(_, kind)| scalar(kind)).unwrap_or_default();
        let name = if name == "layer" && kind == "objectgroup" { "objectgroup" } else { name };
        let indent = " ".repeat(depth);
        self.text += &format!("{indent}<{name}");
        for (key, value) in fields {
            let is_implied = matches!(key.as_str(), "image" | "visible" | "opacity")
                || key == "type" && matches!(name, "map" | "layer" | "objectgroup");
            if !is_implied && !matches!(value, Value::List(_)) {
                self.text += &format!(" {key}=\"{}\"", attribute(&scalar(value)));
            }
        }
        self.text += ">\n";
        let opened = self.text.len();
        for (key, value) in fields {
            self.children(key, value, depth + 1);
        }
        if self.text.len() == opened {
            self.text.replace_range(opened - 2.., "/>\n");
        } else {
            self.text += &format!("{indent}</{name}>\n");
        }
    }

    fn children(&mut self, key: &str, value: &Value, depth: usize) {
        let indent = " ".repeat(depth);
        match (key, value) {
            ("image", Value::Text(png)) => {
                let data = format!("<data encoding=\"base64\">{png}</data>");
                self.text += &format!("{indent}<image format=\"png\">{data}</image>\n");
            }
            ("data", Value::List(ids)) => {
                let row = |ids: &[Value]| ids.iter().map(scalar).collect::<Vec<_>>().join(",");
                let rows: Vec<String> = ids.chunks(self.width).map(row).collect();
                self.text +=
                    &format!("{indent}<data encoding=\"csv\">\n{}\n</data>\n", rows.join(",\n"));
            }
            ("properties", Value::List(items)) if !items.is_empty() => {
                self.text += &format!("{indent}<properties>\n");
                items.iter().for_each(|item| self.element("property", item, depth + 1));
                self.text += &format!("{indent}</properties>\n");
            }
            (_, Value::List(items)) => {
                items.iter().for_each(|item| self.element(key.trim_end_matches('s'), item, depth));
            }
            _ => {}
        }
    }
}

/// XML has no way to spell most control characters, and reads a bare line break as a space.
fn attribute(text: &str) -> String {
    let is_banned = |c| matches!(c, '\0'..='\x08' | '\x0B' | '\x0C' | '\x0E'..='\x1F' | '\u{FFFE}' | '\u{FFFF}');
    let escaped = escape(text.replace(is_banned, "\u{FFFD}"));
    escaped.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;")
}
