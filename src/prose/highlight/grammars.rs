//! The tokens of the languages that providers' examples are in.
//!
//! A line comes without its indentation. The leftmost match wins, and of those the first rule.
//! Every token and group is one byte or more, and starts and ends between two characters.

/// One sort of token.
pub struct Rule {
    /// The CSS class of the match, or of each of its groups. `-` is none.
    pub classes: &'static str,
    /// With groups, what follows the last is only looked at.
    pub pattern: &'static str,
    /// For a token that may have several lines, what it has after `pattern`, with its end.
    pub rest: Option<&'static str>,
}

const fn token(classes: &'static str, pattern: &'static str) -> Rule {
    Rule { classes, pattern, rest: None }
}

const fn block(classes: &'static str, pattern: &'static str, rest: &'static str) -> Rule {
    Rule { classes, pattern, rest: Some(rest) }
}

pub const GRAMMARS: [(&[&str], &[Rule]); 10] = [
    (&["typescript", "ts", "tsx", "javascript", "js", "jsx", "nodejs"], TYPESCRIPT),
    (&["python", "py"], PYTHON),
    (&["go", "golang"], GO),
    (&["csharp", "cs", "c#", "dotnet"], CSHARP),
    (&["java"], JAVA),
    (&["kotlin", "kt", "kts"], KOTLIN),
    (&["yaml", "yml"], YAML),
    (&["hcl", "terraform", "tf", "pcl"], HCL),
    (&["json", "jsonc", "json5", "gojson"], JSON),
    (&["shell", "sh", "bash", "zsh", "console", "shell-session"], SHELL),
];

const LINE_COMMENT: Rule = token("c", "//.*");
const BLOCK_COMMENT: Rule = block("c", r"/\*", r"\*/");
const ESCAPED_QUOTE: Rule = token("-", r#"\\["']"#);
const STRING: Rule = token("s", r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"#);
const TEXT_BLOCK: Rule = block("s", r#"""""#, r#"""""#);
const LITERAL: Rule = token("n", r"\b(?:\d[\w.]*|(?:true|false|null)\b)");
/// After a dot, no word is a keyword.
const METHOD: Rule = token("f", r"\.([a-z_]\w*)\(");
const MEMBER: Rule = token("-", r"\.[a-z_]\w*");
const CALL: Rule = token("f", r"\b([a-z_]\w*)\(");
const ANY_CALL: Rule = token("f", r"\b([A-Za-z_]\w*)\(");
const CAPITALISED: Rule = token("t", r"\b[A-Z]\w*");

const TYPESCRIPT: &[Rule] = &[
    LINE_COMMENT,
    BLOCK_COMMENT,
    ESCAPED_QUOTE,
    STRING,
    block("s", "`", r"^(?:[^`\\]|\\.)*`"),
    METHOD,
    MEMBER,
    token("k", r"\b(default):"),
    token("p", r"\b([A-Za-z_]\w*)\??:"),
    token(
        "k",
        r"(?x) \b (?: as | async | await | break | case | catch | class | const | continue | default | delete
        | do | else | enum | export | extends | finally | for | from | function | if |
        implements | import | in | instanceof | interface | let | new | of | return | static |
        switch | this | throw | try | typeof | var | void | while | yield ) \b",
    ),
    LITERAL,
    token("n", r"\bundefined\b"),
    CALL,
    token("t", r"\b([A-Z]\w*)[(<]"),
];

const PYTHON: &[Rule] = &[
    token("c", "#.*"),
    ESCAPED_QUOTE,
    block("s", r#"(?:\b[bfr]{1,2})?""""#, r#"^(?:[^\\]|\\.)*?""""#),
    block("s", r"(?:\b[bfr]{1,2})?'''", r"^(?:[^\\]|\\.)*?'''"),
    token("s", r#"(?:\b[bfr]{1,2})?(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"#),
    METHOD,
    MEMBER,
    token("p", r"\b(\w+)=(?:[^=]|$)"),
    token(
        "k",
        r"(?x) \b (?: and | as | assert | async | await | break | class | continue | def | del | elif | else |
        except | finally | for | from | global | if | import | in | is | lambda | not | or |
        pass | raise | return | try | while | with | yield ) \b",
    ),
    token("n", r"\b(?:\d[\w.]*|(?:True|False|None)\b)"),
    CALL,
    token("t", r"\b([A-Z]\w*)\("),
];

const GO: &[Rule] = &[
    LINE_COMMENT,
    BLOCK_COMMENT,
    ESCAPED_QUOTE,
    STRING,
    block("s", "`", "`"),
    METHOD,
    MEMBER,
    token(
        "k",
        r"(?x) \b (?: break | case | chan | const | continue | default | defer | else | fallthrough | for |
        func | go | goto | if | import | interface | map | package | range | return | select |
        struct | switch | type | var ) \b",
    ),
    token("p", r"\b([A-Z]\w*):(?:[^=]|$)"),
    token("n", r"\b(?:\d[\w.]*|(?:true|false|nil|iota)\b)"),
    ANY_CALL,
    token("t", r"\b([A-Z]\w*)\{"),
    token("t", r"\b(?:any|bool|byte|error|float64|int|int64|rune|string)\b"),
    token("t", r"[*\]](?:\w+\.)?([A-Z]\w*)"),
];

const CSHARP: &[Rule] = &[
    LINE_COMMENT,
    BLOCK_COMMENT,
    ESCAPED_QUOTE,
    block("s", r#"\$?@\$?""#, r#"^((?:[^"]|"")*")(?:[^"]|$)"#),
    TEXT_BLOCK,
    token("s", r#"\$"(?:[^"\\]|\\.)*""#),
    STRING,
    METHOD,
    MEMBER,
    token("p", r"^([A-Z]\w*) = "),
    token("kt", r"\b(new) (?:\w+\.)*([A-Z]\w*)"),
    token(
        "k",
        r"(?x) \b (?: as | async | await | base | bool | break | case | catch | class | const | double | else
        | finally | for | foreach | get | if | in | int | internal | is | namespace | new |
        object | out | override | private | protected | public | readonly | return | set |
        static | string | switch | this | throw | try | using | var | void | while ) \b",
    ),
    LITERAL,
    ANY_CALL,
    token("t", r"\b([A-Z]\w*)<"),
];

const JAVA: &[Rule] = &[
    token("k-", r"^(import(?: static)?|package) ([\w.*]+);"),
    LINE_COMMENT,
    BLOCK_COMMENT,
    ESCAPED_QUOTE,
    TEXT_BLOCK,
    STRING,
    METHOD,
    MEMBER,
    token(
        "k",
        r"(?x) \b (?: abstract | boolean | break | case | catch | class | continue | default | double | else |
        enum | extends | final | finally | for | if | implements | instanceof | int | interface
        | long | new | private | protected | public | return | static | super | switch | this |
        throw | throws | try | var | void | while ) \b",
    ),
    LITERAL,
    CALL,
    CAPITALISED,
];

const KOTLIN: &[Rule] = &[
    token("k-", r"^(import|package) ([\w.*]+)"),
    LINE_COMMENT,
    BLOCK_COMMENT,
    ESCAPED_QUOTE,
    TEXT_BLOCK,
    STRING,
    token("f", "`[^`]+`"),
    token("f", r"\.([a-z_]\w*)(?:\(| \{)"),
    MEMBER,
    token(
        "k",
        r"(?x) \b (?: as | break | catch | class | continue | do | else | finally | for | fun | if | in |
        interface | is | object | override | private | return | super | suspend | this | throw |
        try | val | var | when | while ) \b",
    ),
    LITERAL,
    token("f", r"\b([a-z_]\w*)(?:\(| \{)"),
    CAPITALISED,
];

const YAML: &[Rule] = &[
    token("c", r"(?:^|\s)#.*"),
    token(
        "p",
        r#"^(?:- +)*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w$./\x80-\xff][^\s:]*(?::+[^\s:]+)*):(?:\s|$)"#,
    ),
    token("s", r#"(?:^|[:,-] |[\[{,])("(?:[^"\\]|\\.)*"|'[^']*')"#),
    token("n", r"[:-] (-?\d+(?:\.\d+)?|true|false|null) *(?:#|$)"),
    token("f", r"\$\{[^{}]*\}"),
];

const HCL: &[Rule] = &[
    token("c", "(?:#|//).*"),
    BLOCK_COMMENT,
    ESCAPED_QUOTE,
    token("s", r#""(?:\$\{[^{}]*\}|[^"\\]|\\.)*""#),
    block("s", "<<-?[A-Z]+$", "^[A-Z]+$"),
    token("p", r"^([\w-]+) *=(?:[^=]|$)"),
    token("k", r#"^([\w-]+) +["{]"#),
    token("k", r"\b(for|in|if) "),
    LITERAL,
    CALL,
];

const JSON: &[Rule] = &[
    ESCAPED_QUOTE,
    token("p", r#"("(?:[^"\\]|\\.)*") *:"#),
    token("s", r#""(?:[^"\\]|\\.)*""#),
    LINE_COMMENT,
    token("n", r"-?\b\d[\w.+-]*|\b(?:true|false|null)\b"),
];

const SHELL: &[Rule] = &[
    token("c", r"(?:^|\s)#.*"),
    ESCAPED_QUOTE,
    token("s", r#""(?:[^"\\]|\\.)*"|\B'[^']*'"#),
    token("k", r"^(?:\$ +)?(case|do|done|elif|else|esac|export|fi|for|if|then|while)(?:\s|$)"),
    token("f", r"^(?:\$ +)?([A-Za-z][\w.-]*)(?:\s|$)"),
    token("p", r"(?:^|\s)--?[A-Za-z][\w-]*"),
    token("n", r"\$(?:\w+|\{[^{}]*\})"),
];
