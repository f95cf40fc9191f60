//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-BDRIV3ZW.js";