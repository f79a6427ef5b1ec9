from typegen.contents import declarations

for path, text in declarations().items():
    path.write_text(text, "utf-8", newline="\n")
