vim.api.nvim_create_user_command("OpscopeExplain", function()
  require("opscope.explain").current_function()
end, { desc = "Show the listing of the function at the cursor beside the source" })
