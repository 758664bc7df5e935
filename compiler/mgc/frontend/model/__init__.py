"""What the front end knows while it compiles: values, locals, fields and the function being built."""
