if vim.b.did_ftplugin then
  return
end
vim.b.did_ftplugin = true

vim.bo.commentstring = "// %s"
vim.bo.comments = "s1:/*,mb:*,ex:*/,://"
-- Continue and wrap comments, but never wrap code.
vim.opt_local.formatoptions:remove("t")
vim.opt_local.formatoptions:append("croql")
vim.opt_local.iskeyword:append("$")
vim.bo.suffixesadd = ".as"

vim.b.undo_ftplugin = "setlocal commentstring< comments< formatoptions< iskeyword< suffixesadd<"
