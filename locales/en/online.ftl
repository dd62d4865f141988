online_not_offered = This site has no online play.
