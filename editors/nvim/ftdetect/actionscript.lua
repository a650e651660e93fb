-- Neovim would take `.as` for the test language ATLAS.
vim.filetype.add({ extension = { as = "actionscript" } })
