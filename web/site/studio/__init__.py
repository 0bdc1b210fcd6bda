"""The studio in a published site: the same requests as on a computer, over a folder that the browser keeps."""
