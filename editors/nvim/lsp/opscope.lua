---@type vim.lsp.Config
return {
  cmd = { "opscope", "serve" },
  filetypes = { "actionscript", "javascript", "javascriptreact" },
  root_markers = { "opscope.toml", "asconfig.json", ".git", "package.json" },
}
