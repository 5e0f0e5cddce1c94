//! Descriptions as providers write them, and what each reader gets.

mod code;
mod examples;
mod go_comments;
mod guides;
mod hostile;
mod prose;
mod text;

use super::{Mention, Reader};

const BUCKET: &str = "#/resources/shop:store%2Fbucket:Bucket";

fn find(target: &str) -> Option<Mention> {
    let href = Some("../bucket/index.html".to_owned());
    (target == BUCKET).then(|| Mention { name: "store.Bucket".to_owned(), href })
}

const ANYONE: Reader<'static> = Reader { language: None, mention: &find };
const GO: Reader<'static> = Reader { language: Some("go"), mention: &find };
const JAVA: Reader<'static> = Reader { language: Some("java"), mention: &find };

const SPAN: &str = "<span pulumi-lang-nodejs=\" `diskSize` \" pulumi-lang-dotnet=\" `DiskSize` \" \
    pulumi-lang-go=\" `goSize` \" pulumi-lang-yaml=\" `diskSize` \"> `disk_size` </span>";

const CHOOSER: &str = "<!--Start PulumiCodeChooser -->\n```yaml\ny\n```\n```go\ng\n```\n\
    ```typescript\nt\n```\n<!--End PulumiCodeChooser -->\n";

fn html(text: &str, reader: Reader<'_>) -> String {
    super::render(text, reader).concat()
}

#[track_caller]
fn assert_renders(cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        assert_eq!(html(text, ANYONE), *wanted, "for {text:?}");
    }
}
