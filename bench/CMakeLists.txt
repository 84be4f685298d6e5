bsx_add_folders(store art model server)
