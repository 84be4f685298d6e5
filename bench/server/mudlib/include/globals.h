// FluffOS needs a global include file.
